# Checks that the trainers in the folder PROGRAMS load no SDL library, even through another.
cmake_minimum_required(VERSION 3.25)

function(sdl_libraries result program)
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAMS}/${program}
       RESOLVED_DEPENDENCIES_VAR libraries UNRESOLVED_DEPENDENCIES_VAR missing
       CONFLICTING_DEPENDENCIES_PREFIX conflicting)
  list(APPEND libraries ${missing})
  list(FILTER libraries INCLUDE REGEX "libSDL")
  set(${result} "${libraries}" PARENT_SCOPE)
endfunction()

sdl_libraries(found parlor)
if(NOT found)
  message(SEND_ERROR "this check cannot see SDL even in parlor")
endif()

file(GLOB trainers RELATIVE ${PROGRAMS} ${PROGRAMS}/train-*)
if(NOT trainers)
  message(SEND_ERROR "there are no trainers in ${PROGRAMS}")
endif()
foreach(trainer IN LISTS trainers)
  sdl_libraries(found ${trainer})
  if(found)
    message(SEND_ERROR "${trainer} links ${found}")
  endif()
endforeach()
