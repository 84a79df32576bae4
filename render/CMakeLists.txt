parlor_layer(parlor_render)
parlor_add_folders(* views/*)
