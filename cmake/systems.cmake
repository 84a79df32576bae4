# A source file or a folder that is named after a kind of system is compiled only for that kind.
# `system_kinds` lists the kinds that this build is for, and `foreign_sources` matches the others.
set(all_system_kinds linux not_linux unix windows desktop browser)
if(EMSCRIPTEN)
  set(system_kinds browser not_linux)
elseif(WIN32)
  set(system_kinds windows desktop not_linux)
elseif(LINUX)
  set(system_kinds linux unix desktop)
else()
  set(system_kinds unix desktop not_linux)
endif()
set(foreign_sources ${all_system_kinds})
list(REMOVE_ITEM foreign_sources ${system_kinds})
list(JOIN foreign_sources "|" foreign_sources)
set(foreign_sources "(^|/)(${foreign_sources})(/|\\.cpp$)")

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00
                          _POSIX_THREAD_SAFE_FUNCTIONS)
  # Outside Linux, the semaphore of GCC 12's library can miss a wake-up. Every std::stop_callback has
  # one, so a thread that is asked to stop could wait for ever. This selects the library's other kind.
  add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE=1)
  # GCC does not align the stack for AVX on Windows. A unit also has too many sections for the
  # usual form of an object file.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-muse-unaligned-vector-move,-mbig-obj>)
  add_link_options(-static -s)
elseif(EMSCRIPTEN)
  set(browser_features -pthread -fwasm-exceptions -msimd128)
  add_compile_options(${browser_features})
  # A higher level would run Binaryen, and conda-forge's is too old for its Emscripten.
  add_link_options(${browser_features} -O1 -sPROXY_TO_PTHREAD -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB
                   -sINITIAL_MEMORY=128MB -sSTACK_SIZE=4MB -sDEFAULT_PTHREAD_STACK_SIZE=4MB
                   -sENVIRONMENT=web,worker -Wno-pthreads-mem-growth)
endif()
if(CMAKE_CROSSCOMPILING)
  # The ports go into no Python module.
  set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
endif()
