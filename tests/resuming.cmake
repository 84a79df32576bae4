# Has the programs go on with a match and with training runs that version 0.1 wrote.
cmake_minimum_required(VERSION 3.25)

file(REMOVE_RECURSE ${WORK})
file(COPY ${SAMPLES}/match ${SAMPLES}/book.tsv DESTINATION ${WORK})
file(ARCHIVE_EXTRACT INPUT ${SAMPLES}/training.tar.xz DESTINATION ${WORK})

function(expect_output pattern program)
  execute_process(COMMAND ${PROGRAMS}/${program} ${ARGN} WORKING_DIRECTORY ${WORK}
                  OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  if(NOT output MATCHES "${pattern}")
    message(SEND_ERROR "${program} should have printed '${pattern}', and printed: ${output}")
  endif()
endfunction()

function(expect_same first second)
  execute_process(COMMAND ${CMAKE_COMMAND} -E compare_files ${first} ${second}
                  WORKING_DIRECTORY ${WORK} RESULT_VARIABLE differs)
  if(differs)
    message(SEND_ERROR "${first} should be the same as ${second}")
  endif()
endfunction()

# A game that was played again would have another time in it.
set(match parlor match queen computer:level=5 random --seed 3 --save match)
expect_output("2 of Corner the Queen: A won 2, drew 0 and lost 0" ${match} --games 2)
expect_output("4 of Corner the Queen" ${match} --games 4)
foreach(name match.json game-0001.json game-0002.json)
  expect_same(match/${name} ${SAMPLES}/match/${name})
endforeach()

expect_output("^$" train-checkers weights checkers --generations 1)
expect_same(checkers/weights.bin checkers/001.weights)

# With the weights gone they are fitted again, to the stored samples and not to 2,000 new ones.
file(REMOVE ${WORK}/checkers/001.weights)
expect_output("on 281, .* on 407, .* on 175, .* on 151\n"
              train-checkers weights checkers --generations 1 --samples 2000 --nodes 10 --passes 1)

expect_output("" train-checkers book book.tsv --nodes 200 --positions 57)
file(STRINGS ${SAMPLES}/book.tsv old_rows)
file(READ ${WORK}/book.tsv book)
foreach(row IN LISTS old_rows)
  string(REGEX MATCH "^[^\t]+" position "${row}")
  if(NOT book MATCHES "${position}[\t\n]")
    message(SEND_ERROR "the book has lost ${position}")
  endif()
endforeach()

# The run is finished, so the network is the checkpoint's, rounded.
file(COPY_FILE ${WORK}/ludo/run.checkpoint ${WORK}/kept.checkpoint)
expect_output("^$" train-ludo network.bin --games 1 --checkpoint kept.checkpoint)
expect_same(network.bin ludo/network.bin)
expect_same(kept.checkpoint ludo/run.checkpoint)
