/* A small module of WebAssembly that unpacks the program for start.js. LZMA makes the download a
   sixth smaller than gzip, which is the best that every browser can unpack by itself. */

#include "LzmaDec.h"

enum { header_bytes = LZMA_PROPS_SIZE + 8 };

/* The decoder asks once, for its table of probabilities. */
static char probabilities[1 << 16];

static void* allocate(void* allocator, size_t bytes) {
    return bytes <= sizeof probabilities ? probabilities : NULL;
}

static void release(void* allocator, void* memory) {}

/* Returns whether `packed`, which is a file in the .lzma format, gives exactly `size` bytes. */
int unpack(const Byte* packed, size_t packed_size, Byte* unpacked, size_t size) {
    ISzAlloc allocator = {allocate, release};
    ELzmaStatus status;
    size_t read = packed_size - header_bytes;
    size_t written = size;
    return packed_size > header_bytes &&
           LzmaDecode(unpacked, &written, packed + header_bytes, &read, packed, LZMA_PROPS_SIZE,
                      LZMA_FINISH_END, &status, &allocator) == SZ_OK &&
           written == size;
}
