#version 450
// Shares out what each tool displaced among the cells around it, so that volume is kept across pages.
#include "simulation/contact_pass.glsl"

void main()
{
    Job job = jobs[gl_WorkGroupID.z];
    float height = imageLoad(heights, atlasTexel(job)).x;
    float heaped = 0.0;
    for (uint left = job.contacts; left != 0; left &= left - 1) {
        Contact contact = contacts[findLSB(left)];
        float share = float(bermClaim(contact, job, height)) / max(float(contact.bermWeights), 1.0);
        heaped += share * material.displacedShare * float(contact.pressedVolume) / contact.volumeScale;
    }
    imageStore(heights, atlasTexel(job), vec4(height + heaped));
}
