parlor_library(app/session app/platform)
target_link_libraries(${library} PUBLIC nlohmann_json::nlohmann_json)
