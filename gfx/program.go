package gfx

import (
	"fmt"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// program is the two shaders, and the places of their uniforms.
type program struct {
	id                                       uint32
	projection, paneRun, paneArea, paneGrain int32
}

func newProgram(vertexSource, fragmentSource string) (*program, error) {
	id, err := link(vertexSource, fragmentSource)
	if err != nil {
		return nil, err
	}
	at := func(name string) int32 { return gl.GetUniformLocation(id, gl.Str(name+"\x00")) }
	return &program{id, at("projection"), at("paneRun"), at("paneArea"), at("paneGrain")}, nil
}

func link(vertexSource, fragmentSource string) (uint32, error) {
	program := gl.CreateProgram()
	if err := attach(program, gl.VERTEX_SHADER, vertexSource); err != nil {
		return 0, fmt.Errorf("compiling the vertex shader: %w", err)
	}
	if err := attach(program, gl.FRAGMENT_SHADER, fragmentSource); err != nil {
		return 0, fmt.Errorf("compiling the fragment shader: %w", err)
	}
	gl.LinkProgram(program)
	if err := verdict(program, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); err != nil {
		return 0, fmt.Errorf("linking the shaders: %w", err)
	}
	return program, nil
}

func attach(program, stage uint32, source string) error {
	shader := gl.CreateShader(stage)
	defer gl.DeleteShader(shader)
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
	return verdict(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog)
}

// verdict turns a failed status into an error that holds the driver's log.
func verdict(object, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) error {
	var ok, length int32
	if get(object, status, &ok); ok == gl.TRUE {
		return nil
	}
	log := make([]byte, 4096)
	getLog(object, int32(len(log)), &length, &log[0])
	return fmt.Errorf("the driver says %q", log[:length])
}
