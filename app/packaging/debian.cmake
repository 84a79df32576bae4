# Run by CPack on the staged files, to add what Debian's policy asks of a package.
cmake_minimum_required(VERSION 3.25)

function(compress file)
  file(CHMOD ${file} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  execute_process(COMMAND gzip --best --no-name ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(write_changelog usr package)
  execute_process(COMMAND date --utc --rfc-email --date ${CPACK_PARLOR_RELEASE_DATE}
                  OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
  set(file ${usr}/share/doc/${package}/changelog)
  file(WRITE ${file} "parlor (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
                     "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}")
  compress(${file})
endfunction()

if(CPACK_GENERATOR STREQUAL "DEB")
  set(program ${CPACK_TEMPORARY_DIRECTORY}/program/usr)
  file(RENAME ${program}/bin ${program}/games)
  compress(${program}/share/man/man6/parlor.6)
  write_changelog(${program} parlor)
  write_changelog(${CPACK_TEMPORARY_DIRECTORY}/engine/usr libparlor-dev)
endif()
