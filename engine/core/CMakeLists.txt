parlor_library()
