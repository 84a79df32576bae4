cmake_minimum_required(VERSION 3.25)
project(Released LANGUAGES CXX)
find_package(Parlor 0.1 REQUIRED)
add_executable(released main.cpp checkers.cpp core.cpp ludo.cpp queen.cpp search.cpp sequencium.cpp)
target_link_libraries(released PRIVATE Parlor::engine)
# The lists call functions only to see that they exist, and a renamed type may be deprecated.
target_compile_options(released PRIVATE -w)
