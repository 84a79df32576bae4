# SDL with its three companions, and what SDL_ttf needs.
set(folders . atomic cpuinfo events file libm stdlib thread timer video video/yuv2rgb video/dummy
    render render/software)
if(WIN32)
  list(APPEND folders audio audio/dummy audio/disk audio/winmm core/windows loadso/windows
       thread/windows timer/windows video/windows)
  set(system_libraries gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm)
else()
  list(APPEND folders loadso/dummy thread/pthread timer/unix)
endif()
list(TRANSFORM folders REPLACE "(.+)" "src/\\1/*.c")
source_library(SDL2::SDL2 libsdl2 FILES ${folders} HEADERS include USES ${system_libraries})
if(WIN32)
  target_sources(SDL2__SDL2 PRIVATE ${sources}/libsdl2/src/thread/generic/SDL_syscond.c)
endif()
target_compile_options(SDL2__SDL2 PRIVATE -Os -include ${CMAKE_CURRENT_SOURCE_DIR}/sdl_parts.h)
target_compile_definitions(SDL2__SDL2 PUBLIC SDL_MAIN_HANDLED DECLSPEC=)

source_library(PkgConfig::SDL2_image libsdl2-image FILES IMG*.c HEADERS . USES SDL2::SDL2
               DEFINES LOAD_SVG USE_STBIMAGE SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=0)
source_library(PkgConfig::SDL2_mixer libsdl2-mixer FILES src/*.c src/codecs/load_*.c
               HEADERS include src src/codecs USES SDL2::SDL2)

# FreeType reads only OpenType and TrueType here.
file(CONFIGURE OUTPUT freetype_modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
set(parts base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke
    base/ftsystem autofit/autofit cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter psnames/psnames
    sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM parts REPLACE "(.+)" "src/\\1.c")
source_library(Freetype::Freetype freetype FILES ${parts} HEADERS include
               DEFINES FT2_BUILD_LIBRARY
                       FT_CONFIG_MODULES_H="${CMAKE_CURRENT_BINARY_DIR}/freetype_modules.h")
target_compile_options(Freetype__Freetype PRIVATE -Os)
source_library(harfbuzz::harfbuzz harfbuzz FILES src/harfbuzz.cc HEADERS src USES Freetype::Freetype
               DEFINES HAVE_FREETYPE HB_LEAN HB_MINI HB_NO_OT_FONT)
source_library(PkgConfig::SDL2_ttf libsdl2-ttf FILES SDL_ttf.c HEADERS .
               DEFINES TTF_USE_HARFBUZZ=1 TTF_USE_SDF=0 USES SDL2::SDL2 harfbuzz::harfbuzz)
