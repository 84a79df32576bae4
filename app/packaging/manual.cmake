# Fills in parlor.6.in from the help of PROGRAM and of each of its commands, so that the manual
# page cannot fall behind them.
cmake_minimum_required(VERSION 3.25)

function(read_help result)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${help}" PARENT_SCOPE)
endfunction()

# The help's rows have a name and, from column 30 of that line or the next, what it means.
function(rows_as_roff result help)
  string(REPEAT " " 30 indent)
  string(REPEAT "[^\n]" 28 name)
  string(REGEX MATCH "\n  .*" rows "${help}")
  string(REGEX REPLACE "\n\nSubcommands:.*|\n\n[^ \n][^\n]*:|\n+$" "" rows "${rows}")
  string(REGEX REPLACE "\n  ([^ ][^\n]*)\n${indent}" "\n.TP\n.B \\1\n" rows "${rows}")
  string(REGEX REPLACE "\n  (${name})" "\n.TP\n.B \\1\n" rows "${rows}")
  string(REGEX REPLACE " *( REQUIRED *)?\n" "\n" rows "${rows}")
  string(REGEX REPLACE " (Excludes|Needs): ([^\n]*)" " \\\\fR(\\1 \\2)" rows "${rows}")
  string(REPLACE "-" "\\-" rows "${rows}")
  set(${result} "${rows}" PARENT_SCOPE)
endfunction()

read_help(help)
rows_as_roff(options "${help}")

string(REGEX MATCH "\nSubcommands:.*" listing "${help}")
string(REGEX MATCHALL "\n  [a-z]+" names "${listing}")
list(TRANSFORM names STRIP)
set(commands "")
foreach(name IN LISTS names)
  read_help(help ${name})
  rows_as_roff(rows "${help}")
  string(REGEX MATCH "^([^\n]*)\nUsage: ([^\n]*)" head "${help}")
  string(APPEND commands "\n.SS ${CMAKE_MATCH_2}\n${CMAKE_MATCH_1}.${rows}")
endforeach()

file(READ parlor.6.in page)
string(REPLACE "\n<options>" "${options}" page "${page}")
string(REPLACE "\n<commands>" "${commands}" page "${page}")
file(WRITE parlor.6 "${page}")
