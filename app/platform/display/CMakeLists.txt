parlor_library(app/platform render/canvas render/sound render/style)
target_link_libraries(${library} PRIVATE PkgConfig::SDL2_image)
target_compile_definitions(${library} PRIVATE PARLOR_APP_ID="${app_id}")
