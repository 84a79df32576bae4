# The program for browsers, and the target `site`, which puts the files for a web host into site/.
add_executable(parlor)
parlor_sources(parlor .)
parlor_uses(parlor app/ui/shell)
target_link_options(parlor PRIVATE -sMODULARIZE -sEXPORT_NAME=createParlor -sPTHREAD_POOL_SIZE=4
                    -sEXPORTED_FUNCTIONS=_main,_malloc,_free
                    -sEXPORTED_RUNTIME_METHODS=FS,stringToNewUTF8)

# It needs none of Emscripten's library, so Clang makes it alone.
set(lzma ${PROJECT_SOURCE_DIR}/build/sources/lzma/C)
add_custom_command(OUTPUT unpack.wasm
  COMMAND ${EMSCRIPTEN_ROOT_PATH}/../../bin/clang --target=wasm32 -O2 -w -nostdlib --no-wasm-opt
          -isystem ${EMSCRIPTEN_SYSROOT}/include -I${lzma} -Wl,--no-entry,--export=unpack
          ${CMAKE_CURRENT_SOURCE_DIR}/unpacker/unpack.c ${lzma}/LzmaDec.c -o unpack.wasm
  DEPENDS unpacker/unpack.c VERBATIM)

parlor_write_licences(${CMAKE_CURRENT_BINARY_DIR}/licences.txt ${EMSCRIPTEN_ROOT_PATH}/LICENSE
                      ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT
                      ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)
add_custom_target(site
  COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DROOT=${PROJECT_SOURCE_DIR}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/make_site.cmake
  DEPENDS parlor unpack.wasm VERBATIM)
