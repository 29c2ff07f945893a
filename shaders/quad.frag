#version 410 core

// Every shape is one distance function, a rounded box that may taper or be
// hollow, times a glyph's coverage. There is no branch, because software
// renderers pay for both sides of one.
noperspective in vec2 point;
noperspective in vec2 texel;
flat in vec2 halfSize;
flat in vec4 shape; // radius, stroke, taper, 1 / feather
flat in vec4 colour;

uniform sampler2DRect atlas;

out vec4 pixel;

void main() {
    vec2 size = vec2(halfSize.x, halfSize.y + shape.z * point.x);
    float radius = min(shape.x, size.y);
    vec2 q = abs(point) - size + radius;
    float d = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
    d = max(d, -d - shape.y);

    float cover = clamp(0.5 - d * shape.w, 0.0, 1.0) * texture(atlas, texel).r;
    pixel = vec4(colour.rgb, colour.a * cover);
}
