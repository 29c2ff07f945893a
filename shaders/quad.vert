#version 410 core

// One instance is one quad.Quad; the four corners come from the vertex number.
layout(location = 0) in vec4 frame;   // centre, half size
layout(location = 1) in vec4 lie;     // axis, atlas position
layout(location = 2) in vec4 outline; // radius, stroke, taper, feather
layout(location = 3) in vec4 tint;

uniform mat4 projection;

noperspective out vec2 point;
noperspective out vec2 texel;
flat out vec2 halfSize;
flat out vec4 shape; // radius, stroke, taper, 1 / feather
flat out vec4 colour;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    float taper = outline.z, feather = outline.w;
    vec2 reach = frame.zw + vec2(0.0, abs(taper) * frame.z) + 0.5 * feather;

    point = corner * reach;
    // All but glyphs read the white texel in the atlas's corner.
    texel = lie.z > 0.0 ? lie.zw + point : vec2(0.5);
    halfSize = frame.zw;
    shape = vec4(outline.x, outline.y > 0.0 ? outline.y : 1e6, taper, 1.0 / max(feather, 1e-3));
    colour = tint;

    vec2 axis = lie.xy;
    gl_Position = projection * vec4(frame.xy + axis * point.x + vec2(-axis.y, axis.x) * point.y, 0.0, 1.0);
}
