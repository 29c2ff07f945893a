#version 410 core

// Every shape is one distance function, a rounded box that may taper or be
// hollow, times a glyph's coverage. There is no branch, because software
// renderers pay for both sides of one.
in vec2 point;
in vec2 texel;
flat in vec2 halfSize;
flat in vec4 shape; // radius, stroke, taper, 1 / feather
flat in vec4 colour;

#ifdef GRAIN
in vec2 onGrid;
flat in vec3 grid; // axis, size or 0
#endif

uniform sampler2DRect atlas;

out vec4 pixel;

void main() {
    vec2 at = point;
#ifdef GRAIN
    // Every pixel of a dot asks about the dot's middle.
    vec2 inDot = mod(onGrid, max(grid.z, 1.0)), toMiddle = (0.5 * grid.z - inDot) * sign(grid.z);
    at += vec2(dot(toMiddle, grid.xy), dot(toMiddle, vec2(-grid.y, grid.x)));
#endif
    vec2 size = vec2(halfSize.x, halfSize.y + shape.z * at.x);
    float radius = min(shape.x, size.y);
    vec2 q = abs(at) - size + radius;
    float d = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
    d = max(d, -d - shape.y);
#ifdef GRAIN
    d -= 0.15 * grid.z; // or thin lines would fall between the dots
    d += grid.z > 0.0 && max(inDot.x, inDot.y) > grid.z - 1.0 ? 1e6 : 0.0;
#endif

    float cover = clamp(0.5 - d * shape.w, 0.0, 1.0) * texture(atlas, texel).r;
    pixel = vec4(colour.rgb, colour.a * cover);
}
