# Shows that layers.cmake can fail, on small made-up trees in the folder WORK.
cmake_minimum_required(VERSION 3.25)

# Takes the lines of the folder list, one file and its text, and the error. An empty error means
# that the tree must pass.
function(expect folders file text error)
  file(REMOVE_RECURSE ${WORK})
  foreach(folder app/high app/low app/tools/training/game render/canvas)
    file(WRITE ${WORK}/${folder}/CMakeLists.txt "")
  endforeach()
  file(WRITE ${WORK}/${file} "${text}\n")
  file(WRITE ${WORK}/folders.txt "${folders}\n")
  execute_process(COMMAND ${CMAKE_COMMAND} -DROOT=${WORK} -DFOLDERS=${WORK}/folders.txt
                          -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/layers.cmake
                  RESULT_VARIABLE status ERROR_VARIABLE output)
  string(REGEX REPLACE "[ \n]+" " " output "${output}")
  if(error STREQUAL "" AND NOT status EQUAL 0)
    message(SEND_ERROR "a correct tree was rejected: ${output}")
  elseif(NOT error STREQUAL "" AND (status EQUAL 0 OR NOT output MATCHES "${error}"))
    message(SEND_ERROR "expected the error '${error}', and got: ${output}")
  endif()
endfunction()

set(declared "app/high app/low\napp/low render/canvas\nrender/canvas")
expect("${declared}" app/high/a.cpp "#include \"render/canvas/a.hpp\"" "")
expect("${declared}" app/low/a.cpp "#include \"app/high/a.hpp\"" "app/low does not use app/high")
expect("${declared} app/high" app/low/a.cpp "" "app/low uses itself, through a circle")
expect("${declared}\napp/tools/training/game app/low" app/low/a.cpp "" "a trainer must not use render")
expect("${declared}" app/low/a.cpp "#include <unistd.h>" "belong in app/platform")
