#version 450
// Brings each page up to date, presses the tools into it, and sums what they displace.
#include "simulation/contact_pass.glsl"

// A rotated grid: four distinct positions along each axis.
const vec2 subsamples[4] = {{-0.125, -0.375}, {0.375, -0.125}, {0.125, 0.375}, {-0.375, 0.125}};

void main()
{
    Job job = jobs[gl_WorkGroupID.z];
    float height = 0.0;
    if (job.age >= 0.0) {
        float seconds = job.age * recoveryPace(worldCell(job), material.noise);
        height = material.gain * recover(imageLoad(heights, atlasTexel(job)).x, seconds, material.recovery).x;
    }

    for (uint left = job.contacts; left != 0; left &= left - 1) {
        int index = findLSB(left);
        Contact contact = contacts[index];
        vec2 offset = offsetFrom(contact, job);
        float underside = 0.0;
        float cover = 0.0;
        for (int i = 0; i < 4; ++i) {
            float profile = profileAt(contact, offset + subsamples[i] * material.cellSize);
            underside += profile >= 0.0 ? (profile - contact.sinkage) / 4.0 : 0.0;
            cover += profile >= 0.0 ? 0.25 : 0.0;
        }
        float pressed = press(height, underside, cover);
        if (pressed < height) {
            atomicAdd(contacts[index].pressedVolume, uint((height - pressed) * contact.volumeScale + 0.5));
        }
        height = pressed;
    }
    imageStore(heights, atlasTexel(job), vec4(height));

    for (uint left = job.contacts; left != 0; left &= left - 1) {
        int index = findLSB(left);
        uint claim = bermClaim(contacts[index], job, height);
        if (claim != 0) {
            atomicAdd(contacts[index].bermWeights, claim);
        }
    }
}
