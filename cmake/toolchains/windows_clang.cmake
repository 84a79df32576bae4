# Clang, with the headers and the runtime of MinGW-w64, for ./run check. It compiles much sooner than
# that package's GCC, and copes with a whole layer as one unit. Its program searches at half the
# speed, so it is not the one that is released.
include(${CMAKE_CURRENT_LIST_DIR}/windows.cmake)
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-libgcc-file-name OUTPUT_VARIABLE runtime
                COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET runtime PARENT_PATH runtime)
set(headers ${runtime}/include/c++)

set(CMAKE_C_COMPILER clang-22)
set(CMAKE_CXX_COMPILER clang++-22)
set(CMAKE_C_COMPILER_TARGET x86_64-w64-mingw32)
set(CMAKE_CXX_COMPILER_TARGET x86_64-w64-mingw32)
# MinGW's intrin.h would bring in two of Clang's headers: one that clashes with it, and one that is
# deprecated. The runtime emulates the variables of each thread.
set(CMAKE_C_FLAGS_INIT "-D__CPUID_H -D_MM3DNOW_H_INCLUDED -femulated-tls")
set(CMAKE_CXX_FLAGS_INIT
    "${CMAKE_C_FLAGS_INIT} -nostdinc++ -isystem ${headers} -isystem ${headers}/x86_64-w64-mingw32 -isystem ${headers}/backward")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld -pthread -L${runtime}")
set(CMAKE_MODULE_LINKER_FLAGS_INIT ${CMAKE_EXE_LINKER_FLAGS_INIT})
