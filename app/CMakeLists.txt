add_library(parlor_app STATIC catalog.cpp)
target_link_libraries(parlor_app PUBLIC parlor_engine)
