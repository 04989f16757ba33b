#version 450
// Shares out what each tool displaced among the cells around it, so that volume is kept across pages.
#include "simulation/contact_pass.glsl"

void main()
{
    Block block = ownBlock();
    ivec2 position = block.cell + ivec2(gl_LocalInvocationID.xy);
    ivec2 texel = block.texel + ivec2(gl_LocalInvocationID.xy);
    Cell cell = recovered(unpackCell(imageLoad(cells, texel)), position, field);
    float heaped = 0.0;
    for (uint left = block.contacts; left != 0; left &= left - 1) {
        Contact contact = contacts.at[findLSB(left)];
        float displaced =
            materials[contact.material].displacedShare * float(contact.pressedVolume) / contact.volumeScale;
        heaped +=
            displaced * float(bermClaim(contact, position, cell)) / max(float(contact.bermWeights), 1.0);
    }
    if (heaped > 0.0) {
        cell.height += heaped;
        storeMoved(texel, covered(cell, heaped), field);
    }
}
