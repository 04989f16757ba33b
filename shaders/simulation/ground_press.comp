#version 450
// Presses the tools into the ground, and sums what they displace and what the cells around them claim.
#include "simulation/contact_pass.glsl"

// A rotated grid: four distinct positions along each axis.
const vec2 subsamples[4] = {{-0.125, -0.375}, {0.375, -0.125}, {0.125, 0.375}, {-0.375, 0.125}};

// Returns whether the tool is over the cell.
bool meet(int index, ivec2 position, inout Cell cell)
{
    Contact contact = contacts.at[index];
    vec2 centre = onTool(contact, position, vec2(0.0));
    float underside = 0.0;
    float cover = 0.0;
    [[unroll]] for (int i = 0; i < 4; ++i) {
        float profile = profileAt(contact, onTool(contact, position, subsamples[i]));
        float level = (profile + contact.pitch * centre.y) * contact.upright - contact.sinkage;
        underside += profile >= 0.0 ? max(level, -contact.thickness) / 4.0 : 0.0;
        cover += profile >= 0.0 ? 0.25 : 0.0;
    }
    if (contact.mode == restores) {
        float kept = smoothstep(0.4, 1.0, length(centre / contact.halfPatch));
        cell.height *= kept;
        cell.marks *= kept;
        cell.tread = kept < 1.0 ? 0 : cell.tread;
        return kept < 1.0;
    }

    float pressed = press(cell.height, underside, cover);
    if (pressed < cell.height) {
        atomicAdd(contacts.at[index].pressedVolume,
                  uint((cell.height - pressed) * contact.volumeScale + 0.5));
        Material material = materials[contact.material];
        cell.height = pressed;
        cell.material = contact.material;
        cell.marks = max(
            cell.marks, marksOfPress(-pressed, contact.thickness, material.displacedShare, material.wetness));
        cell.tread = packTread(Tread(toolUv(contact, centre), contact.heading, contact.perMetre.x < 0.0,
                                     cover == 1.0 ? contact.treadTool : 0));
    }
    cell.held = cell.held || cover > 0.0;
    return cover > 0.0;
}

void main()
{
    Block block = ownBlock();
    ivec2 position = block.cell + ivec2(gl_LocalInvocationID.xy);
    ivec2 texel = block.texel + ivec2(gl_LocalInvocationID.xy);
    Cell cell = recovered(unpackCell(block.isNew != 0 ? uvec4(0) : imageLoad(cells, texel)), position, field);

    bool moved = false;
    for (uint left = block.contacts; left != 0; left &= left - 1) {
        moved = meet(findLSB(left), position, cell) || moved;
    }
    if (cell.height == 0.0 &&
        block.contacts != 0) { // level ground takes on the material around it, for the view
        cell.material = contacts.at[findLSB(block.contacts)].material;
    }
    if (moved || cell.height == 0.0) {
        storeMoved(texel, cell, field);
    }

    for (uint left = block.contacts; left != 0; left &= left - 1) {
        uint claim = bermClaim(contacts.at[findLSB(left)], position, cell);
        if (claim != 0) {
            atomicAdd(contacts.at[findLSB(left)].bermWeights, claim);
        }
    }
}
