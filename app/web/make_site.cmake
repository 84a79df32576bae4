# Gathers the site in BUILD/site. The program is compressed here, because a plain host may not do it.
cmake_minimum_required(VERSION 3.25)

set(site ${BUILD}/site)
file(REMOVE_RECURSE ${site})
file(COPY ${ROOT}/app/web/site/ ${ROOT}/assets/icon.svg ${BUILD}/parlor.js
          ${BUILD}/app/web/unpack.wasm ${BUILD}/app/web/licences.txt DESTINATION ${site})
execute_process(COMMAND xz --format=lzma --lzma1=preset=9,lc=2,lp=1,pb=1
                INPUT_FILE ${BUILD}/parlor.wasm OUTPUT_FILE ${site}/parlor.bin COMMAND_ERROR_IS_FATAL ANY)
file(SIZE ${site}/parlor.bin packed_size)
file(SIZE ${BUILD}/parlor.wasm unpacked_size)
configure_file(${ROOT}/app/web/site/download.js ${site}/download.js @ONLY)

# A browser installs the site again when its service worker has changed by even a byte.
file(GLOB files RELATIVE ${site} ${site}/*)
list(REMOVE_ITEM files service-worker.js)
set(digests "")
foreach(file IN LISTS files)
  file(SHA256 ${site}/${file} digest)
  string(APPEND digests ${digest})
endforeach()
string(SHA256 version "${digests}")
list(JOIN files " " files)
configure_file(${ROOT}/app/web/site/service-worker.js ${site}/service-worker.js @ONLY)
