parlor_library(engine/core)
if(WIN32)
  target_link_libraries(${library} PRIVATE comdlg32 ole32 shell32 uuid)
  # This is std::codecvt<wchar_t, char, mbstate_t>::do_in; see windows/utf8_paths.cpp.
  set(conversion _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  target_compile_definitions(${library} PRIVATE PARLOR_PATH_CONVERSION="${conversion}")
  target_link_options(${library} INTERFACE LINKER:--wrap=${conversion})
elseif(EMSCRIPTEN)
  # Emscripten keeps files in memory behind the calls of Unix.
  target_sources(${library} PRIVATE unix/open_file.cpp)
endif()
