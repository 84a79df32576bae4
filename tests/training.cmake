# Runs the checkers trainer on a tiny scale: a run that is interrupted, and has other threads, must
# leave the same files as one that is not, and another seed must not.
cmake_minimum_required(VERSION 3.25)

file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK})

function(train)
  execute_process(COMMAND ${TRAINER} ${ARGN} WORKING_DIRECTORY ${WORK} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(expect relation first second)
  file(SHA256 ${WORK}/${first} first_sum)
  file(SHA256 ${WORK}/${second} second_sum)
  set(found different)
  if(first_sum STREQUAL second_sum)
    set(found same)
  endif()
  if(NOT found STREQUAL relation)
    message(SEND_ERROR "${first} and ${second} should be ${relation}")
  endif()
endfunction()

set(tiny --samples 4000 --nodes 30 --passes 8)
train(weights whole ${tiny} --generations 2 --jobs 2)
train(weights resumed ${tiny} --generations 1 --jobs 1)
train(weights resumed ${tiny} --generations 2 --jobs 1)
train(weights reseeded ${tiny} --generations 1 --seed 2)
expect(same whole/weights.bin resumed/weights.bin)
expect(different whole/001.weights whole/002.weights)
expect(different whole/001.weights reseeded/001.weights)

execute_process(COMMAND ${TRAINER} weights whole ${tiny} --generations 2 --seed 2
                WORKING_DIRECTORY ${WORK} ERROR_VARIABLE complaint)
if(NOT complaint MATCHES "holds a run of seed 1")
  message(SEND_ERROR "a run was resumed with another seed")
endif()

# The large board has a network of its own shape, and a folder keeps to one rule set.
set(large --rules international --samples 8000 --nodes 30 --passes 2 --generations 1)
train(weights large ${large} --jobs 2)
train(weights large_again ${large} --jobs 1)
expect(same large/weights.bin large_again/weights.bin)
execute_process(COMMAND ${TRAINER} weights whole ${tiny} --generations 2 --rules russian
                WORKING_DIRECTORY ${WORK} ERROR_VARIABLE complaint)
if(NOT complaint MATCHES "under russian rules")
  message(SEND_ERROR "a run was resumed under other rules")
endif()

train(book whole.tsv --nodes 200 --positions 70)
train(book resumed.tsv --nodes 200 --positions 60)
expect(different whole.tsv resumed.tsv)
train(book resumed.tsv --nodes 200 --positions 70)
expect(same whole.tsv resumed.tsv)

# A large book grows in rounds, which threads share.
train(book whole.bin --nodes 50 --positions 600)
train(book resumed.bin --nodes 50 --positions 540 --jobs 2)
train(book resumed.bin --nodes 50 --positions 600 --jobs 2)
expect(same whole.bin resumed.bin)
