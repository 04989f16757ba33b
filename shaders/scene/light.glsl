// Sun, sky and haze: a plausible look rather than a physical model. Colours are linear.

const vec3 hazeColor = vec3(0.60, 0.70, 0.84);

vec3 sunColor()
{
    return 1.55 * mix(vec3(1.0, 0.56, 0.28), vec3(1.0, 0.93, 0.82), smoothstep(0.0, 0.5, frame.toSun.y));
}

float daylight()
{
    return 0.45 + 0.55 * smoothstep(0.0, 0.4, frame.toSun.y);
}

vec3 skyLight(vec3 normal)
{
    return daylight() * mix(vec3(0.17, 0.18, 0.21), vec3(0.17, 0.25, 0.41), 0.5 + 0.5 * normal.y);
}

vec3 skyColor(vec3 direction)
{
    float low = 1.0 - max(direction.y, 0.0);
    low *= low;
    vec3 sky = mix(vec3(0.09, 0.22, 0.56), hazeColor, low * low);
    sky = mix(sky, vec3(0.075, 0.09, 0.12), smoothstep(0.0, 0.4, -direction.y));
    float fromSun = 1.0 - dot(direction, frame.toSun);
    float glow = 0.0009 / (fromSun + 0.0035) + 8.0 * (1.0 - smoothstep(1e-4, 1.6e-4, fromSun));
    return sky * daylight() + sunColor() * glow;
}

vec3 throughHaze(vec3 color, float metres)
{
    return mix(hazeColor * daylight(), color, exp(-metres * frame.hazePerMetre));
}

// Rolls highlights off, and encodes with a gamma of 2, which is close to sRGB at a fraction of the cost.
vec3 toDisplay(vec3 color)
{
    color *= frame.exposure;
    return sqrt(color * inversesqrt(0.75 + color * color) * 1.1);
}

vec3 fromDisplay(vec3 shown)
{
    vec3 rolled = shown * shown / 1.1;
    return rolled * sqrt(0.75 / (1.0 - rolled * rolled)) / frame.exposure;
}
