/* Comes before each of SDL's files. It takes SDL's own configuration for the system, and leaves out
   the parts that Parlor does not use. */
#define HAVE_LIBC 1
#include "SDL_config.h"

/* A program that holds SDL has no use for the table through which another copy could replace it. */
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0

#define SDL_HAPTIC_DISABLED 1
#define SDL_HIDAPI_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_LEAN_AND_MEAN 1
#define SDL_VIDEO_RENDER_SW 1

#undef SDL_AUDIO_DRIVER_DSOUND
#undef SDL_AUDIO_DRIVER_WASAPI
#undef SDL_JOYSTICK_RAWINPUT
#undef SDL_VIDEO_DRIVER_EMSCRIPTEN
#undef SDL_VIDEO_OPENGL
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_OPENGL_WGL
#undef SDL_VIDEO_RENDER_D3D
#undef SDL_VIDEO_RENDER_D3D11
#undef SDL_VIDEO_RENDER_D3D12
#undef SDL_VIDEO_RENDER_OGL
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef SDL_VIDEO_VULKAN
