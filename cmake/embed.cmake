# Gives the C++ that puts a file inside the program, between the symbols NAME and NAME_end. The
# assembler includes its bytes directly, which costs no compile time, and only the pages that are
# read take memory. Each format of object file has its own directives.
function(parlor_embedding result name file)
  set(symbol ${name})
  set(enter ".pushsection .rodata\n.hidden ${name}, ${name}_end")
  set(leave ".popsection")
  if(EMSCRIPTEN)
    set(enter ".section .rodata.${name},\"\",@")
    set(leave ".size ${name}, ${name}_end - ${name}\n.size ${name}_end, 0")
  elseif(WIN32)
    set(enter ".section .rdata,\"dr\"")
    set(leave ".text")
  elseif(APPLE)
    set(symbol _${name})
    set(enter ".pushsection __TEXT,__const")
  endif()
  string(CONCAT code
    "asm(R\"(${enter}\n.balign 64\n.globl ${symbol}, ${symbol}_end\n${symbol}: .incbin \"${file}\"\n"
    "${symbol}_end:\n${leave})\");\n"
    "extern \"C\" const char ${name}[], ${name}_end[];\n")
  set(${result} "${code}" PARENT_SCOPE)
endfunction()
