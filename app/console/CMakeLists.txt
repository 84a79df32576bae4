parlor_library(app/platform)
target_link_libraries(${library} PRIVATE ICU::uc)
