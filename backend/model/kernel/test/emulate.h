// VNNI's vpdpbusd: each lane's sum gains its four unsigned bytes of a times its four signed bytes of b.
#define BYTE_PRODUCT(a, b, byte) (((a) >> 8 * (byte)&0xFF) * ((b) << (24 - 8 * (byte)) >> 24))
#define DOT_BYTES(sum, a, b) ((sum) + BYTE_PRODUCT(a, b, 0) + BYTE_PRODUCT(a, b, 1) + BYTE_PRODUCT(a, b, 2) + BYTE_PRODUCT(a, b, 3))
