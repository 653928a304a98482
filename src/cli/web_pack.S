// Puts the packed web client inside the binary.
  .section .rodata
  .global railhead_web_pack, railhead_web_pack_size
railhead_web_pack:
  .incbin RAILHEAD_WEB_PACK
.Lend:
  .balign 8
railhead_web_pack_size:
  .quad .Lend - railhead_web_pack

  .section .note.GNU-stack, "", %progbits
