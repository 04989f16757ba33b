// What the two passes of a step share: one workgroup layer for each page that a contact is near.
#include "common/ground_maths.glsl"
#include "common/pages.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

struct Contact {
    ivec2 page;
    vec2 inPage; // m from that page's corner
    vec2 heading;
    vec2 halfPatch;      // m
    vec2 texelsPerMetre; // x is negative for a mirrored tool
    ivec2 texels;
    int firstTexel;
    int rolls;
    float rolled;      // m
    float sinkage;     // m
    float bermWidth;   // m
    float volumeScale; // sums are whole numbers, so that their order does not matter
    float weightScale;
    uint pressedVolume; // these two start at zero, and the first pass adds to them
    uint bermWeights;
    uint unused;
};

struct Job {
    ivec2 page;
    int slot;
    uint contacts; // a bit for each that is near
    float age;     // s since the page's heights were true; negative for a new page
    uint unused;
};

layout(binding = 0, r32f) uniform image2D heights;
layout(binding = 1, std430) buffer Contacts
{
    Contact contacts[contactsPerPass];
};
layout(binding = 2, std430) readonly buffer Jobs
{
    Job jobs[];
};
layout(binding = 3, std430) readonly buffer Profiles
{
    float profiles[];
};

layout(push_constant) uniform Material
{
    Recovery recovery;
    float noise;
    float cellSize;
    float displacedShare;
    float gain;
}
material;

ivec2 atlasTexel(Job job)
{
    return slotPosition(job.slot) * pageSide + ivec2(gl_GlobalInvocationID.xy);
}

ivec2 worldCell(Job job)
{
    return job.page * pageSide + ivec2(gl_GlobalInvocationID.xy);
}

// Metres from the contact to the centre of this cell.
vec2 offsetFrom(Contact contact, Job job)
{
    return (vec2(worldCell(job) - contact.page * pageSide) + 0.5) * material.cellSize - contact.inPage;
}

// Under the tool, its underside's height above its lowest point; around it, minus the distance to it.
float profileAt(Contact contact, vec2 offset)
{
    vec2 local = vec2(dot(offset, vec2(-contact.heading.y, contact.heading.x)), dot(offset, contact.heading));
    vec2 at = vec2(local.x, -local.y - contact.rolled) * contact.texelsPerMetre + vec2(contact.texels) / 2.0;
    at.y = contact.rolls != 0 ? mod(at.y, float(contact.texels.y)) : at.y;
    ivec2 texel = clamp(ivec2(at), ivec2(0), contact.texels - 1);
    float profile = profiles[contact.firstTexel + texel.y * contact.texels.x + texel.x];

    vec2 beyond = max(abs(local) - contact.halfPatch, 0.0);
    beyond.y *= contact.rolls != 0 ? 1e6 : 1.0; // a wheel's berms lie beside it only
    return beyond == vec2(0.0) ? profile : min(profile, 0.0) - length(beyond);
}

uint bermClaim(Contact contact, Job job, float height)
{
    float gap = -profileAt(contact, offsetFrom(contact, job)) - 0.71 * material.cellSize;
    return uint(bermWeight(gap / contact.bermWidth, height, worldCell(job), material.noise) *
                contact.weightScale);
}
