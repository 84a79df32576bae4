# Each source folder is a target, and its CMakeLists.txt says which other folders it uses. The
# `layers` test holds the includes to those declarations, and rejects any circle among them.

# Gives a target this system's source files under some folders, as one unit for the compiler: most of
# the time spent compiling or linting a file goes on the libraries' headers. A subfolder that has a
# target of its own is left out.
function(parlor_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "${foreign_sources}")
    file(GLOB inner_lists RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*/CMakeLists.txt)
    foreach(list IN LISTS inner_lists)
      cmake_path(GET list PARENT_PATH inner)
      list(FILTER sources EXCLUDE REGEX "^${inner}/")
    endforeach()
    list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    target_sources(${target} PRIVATE ${sources})
  endforeach()
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${PARLOR_UNITY}
    UNITY_BUILD_BATCH_SIZE 0
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()

# Adds the folders whose CMakeLists.txt match some patterns, so that a new game needs no change here.
function(parlor_add_folders)
  list(TRANSFORM ARGN APPEND /CMakeLists.txt)
  file(GLOB lists CONFIGURE_DEPENDS ${ARGN})
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# The library that holds a folder's code: app/storage is in parlor_app_storage. The engine is
# installed as one library, and with PARLOR_LARGE_UNITS each layer is one.
function(parlor_library_of result folder)
  if(PARLOR_LARGE_UNITS OR folder MATCHES "^engine/")
    string(REGEX MATCH "^[^/]+" folder ${folder})
  endif()
  string(MAKE_C_IDENTIFIER parlor_${folder} name)
  set(${result} ${name} PARENT_SCOPE)
endfunction()

# Records that the current folder uses some others, which may be given as patterns, and links
# `target` to them.
function(parlor_uses target)
  cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR}
             OUTPUT_VARIABLE folder)
  parlor_library_of(own_library ${folder})
  get_target_property(type ${target} TYPE)
  set(used "")
  foreach(pattern IN LISTS ARGN)
    file(GLOB lists RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/${pattern}/CMakeLists.txt)
    if(NOT lists)
      message(FATAL_ERROR "${folder} uses ${pattern}, which is not a folder with a target")
    endif()
    list(TRANSFORM lists REPLACE "/CMakeLists.txt$" "")
    list(APPEND used ${lists})
  endforeach()
  foreach(other IN LISTS used)
    parlor_library_of(library ${other})
    if(NOT library STREQUAL own_library OR type MATCHES "EXECUTABLE|MODULE")
      target_link_libraries(${target} PUBLIC ${library})
    endif()
  endforeach()
  list(JOIN used " " used)
  file(APPEND ${PARLOR_FOLDER_LIST} "${folder} ${used}\n")
endfunction()

# Makes the current folder, with its subfolders, a library, and leaves that target's name in
# `library`. The arguments are the folders that it uses.
function(parlor_library)
  cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR}
             OUTPUT_VARIABLE folder)
  string(REGEX MATCH "^[^/]+" layer ${folder})
  string(MAKE_C_IDENTIFIER parlor_${folder} target)
  if(PARLOR_LARGE_UNITS)
    set(target parlor_${layer})
  elseif(layer STREQUAL "engine")
    add_library(${target} OBJECT)
    target_link_libraries(${target} PRIVATE $<TARGET_PROPERTY:parlor_engine,LINK_LIBRARIES>)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_sources(parlor_engine PRIVATE $<TARGET_OBJECTS:${target}>)
  else()
    add_library(${target} STATIC)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(parlor_${layer} INTERFACE ${target})
  endif()
  parlor_sources(${target} .)
  parlor_uses(${target} ${ARGN})
  set(library ${target} PARENT_SCOPE)
endfunction()

# Makes the library that stands for all the folders of a layer, which the tests link.
function(parlor_layer target)
  if(PARLOR_LARGE_UNITS)
    add_library(${target} STATIC)
  else()
    add_library(${target} INTERFACE)
  endif()
endfunction()

set(PARLOR_FOLDER_LIST ${PROJECT_BINARY_DIR}/folders.txt)
file(WRITE ${PARLOR_FOLDER_LIST} "")
