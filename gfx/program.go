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
	id := gl.CreateProgram()
	if err := attach(id, gl.VERTEX_SHADER, vertexSource); err != nil {
		return nil, fmt.Errorf("compiling the vertex shader: %w", err)
	}
	if err := attach(id, gl.FRAGMENT_SHADER, fragmentSource); err != nil {
		return nil, fmt.Errorf("compiling the fragment shader: %w", err)
	}
	gl.LinkProgram(id)
	if err := checkStatus(id, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); err != nil {
		return nil, fmt.Errorf("linking the shaders: %w", err)
	}
	at := func(name string) int32 { return gl.GetUniformLocation(id, gl.Str(name+"\x00")) }
	return &program{id, at("projection"), at("paneRun"), at("paneArea"), at("paneGrain")}, nil
}

func attach(program, stage uint32, source string) error {
	shader := gl.CreateShader(stage)
	defer gl.DeleteShader(shader)
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
	return checkStatus(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog)
}

// checkStatus turns a failed status into an error that holds the driver's log.
func checkStatus(object, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) error {
	var ok, length int32
	get(object, status, &ok)
	if ok == gl.TRUE {
		return nil
	}
	log := make([]byte, 4096)
	getLog(object, int32(len(log)), &length, &log[0])
	return fmt.Errorf("the driver says %q", log[:length])
}
