#version 410 core

// One instance is one damage.Piece; the four corners come from the vertex number.
layout(location = 0) in vec4 frame;   // centre, half size
layout(location = 1) in vec4 lie;     // axis, atlas position
layout(location = 2) in vec4 outline; // radius, stroke, taper, feather
layout(location = 3) in vec4 tint;
layout(location = 4) in vec4 part;    // corner, size
layout(location = 5) in vec4 area;    // within which it is seen: corner, size

uniform mat4 projection;

// These are not noperspective, since Mesa then clips edges that are nearly upright wrongly.
out vec2 point;
out vec2 texel;
flat out vec2 halfSize;
flat out vec4 shape; // radius, stroke, taper, 1 / feather
flat out vec4 colour;
out float gl_ClipDistance[4];

#ifdef GRAIN
layout(location = 6) in float grain;
uniform vec2 grainOrigin;
out vec2 onGrid;
flat out vec3 grid; // axis, size or 0
#endif

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    float taper = outline.z, feather = outline.w;
    vec2 reach = frame.zw + vec2(0.0, abs(taper) * frame.z) + 0.5 * feather;
#ifdef GRAIN
    grid = vec3(lie.xy, lie.z == 0.0 ? grain : 0.0);
    reach += grid.z;
#endif

    point = part.z > 0.0 ? part.xy + corner * part.zw : (corner * 2.0 - 1.0) * reach;
    // All but glyphs read the white texel in the atlas's corner.
    texel = lie.z > 0.0 ? lie.zw + point : vec2(0.5);
    halfSize = frame.zw;
    shape = vec4(outline.x, outline.y > 0.0 ? outline.y : 1e6, taper, 1.0 / max(feather, 1e-3));
    colour = tint;

    vec2 axis = lie.xy, place = frame.xy + axis * point.x + vec2(-axis.y, axis.x) * point.y;
    gl_Position = projection * vec4(place, 0.0, 1.0);
    vec4 inside = vec4(place - area.xy, area.xy + area.zw - place);
    gl_ClipDistance[0] = inside.x;
    gl_ClipDistance[1] = inside.y;
    gl_ClipDistance[2] = inside.z;
    gl_ClipDistance[3] = inside.w;
#ifdef GRAIN
    onGrid = place - grainOrigin;
#endif
}
