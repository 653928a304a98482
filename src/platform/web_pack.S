// Puts the packed web client inside the binary.
#if defined(__APPLE__)
#define SYMBOL(name) _##name
        .const
#elif defined(_WIN32)
#define SYMBOL(name) name
        .section .rdata, "dr"
#else
#define SYMBOL(name) name
        .section .note.GNU-stack, "", %progbits
        .section .rodata
#endif

        .global SYMBOL(railhead_web_pack), SYMBOL(railhead_web_pack_size)
SYMBOL(railhead_web_pack):
        .incbin RAILHEAD_WEB_PACK
1:
        .balign 8
SYMBOL(railhead_web_pack_size):
        .quad 1b - SYMBOL(railhead_web_pack)
