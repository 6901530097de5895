#include "textflag.h"

// Y12 and Y13 hold a row of the panel. Each row of the tile has two sums.
#define ACCUMULATE(factor, left, right) \
	VBROADCASTSS factor, Y14;     \
	VFMADD231PS  Y12, Y14, left;  \
	VFMADD231PS  Y13, Y14, right

#define STORE(left, right) \
	VADDPS  (DI), left, left;     \
	VADDPS  32(DI), right, right; \
	VMOVUPS left, (DI);           \
	VMOVUPS right, 32(DI);        \
	ADDQ    DX, DI

// func addTileAVX2(c *float32, cStep int, a *float32, aRowStep, aColumnStep int, panel *float32, depth int)
TEXT ·addTileAVX2(SB), NOSPLIT, $0-56
	MOVQ c+0(FP), DI
	MOVQ cStep+8(FP), DX
	MOVQ a+16(FP), SI
	MOVQ aRowStep+24(FP), R8
	MOVQ aColumnStep+32(FP), R9
	MOVQ panel+40(FP), BX
	MOVQ depth+48(FP), CX

	// Steps in bytes; R10 points at the fourth row of a.
	SHLQ $2, DX
	SHLQ $2, R8
	SHLQ $2, R9
	LEAQ (SI)(R8*2), R10
	ADDQ R8, R10
	VZEROALL

next:
	VMOVUPS (BX), Y12
	VMOVUPS 32(BX), Y13
	ACCUMULATE((SI), Y0, Y1)
	ACCUMULATE((SI)(R8*1), Y2, Y3)
	ACCUMULATE((SI)(R8*2), Y4, Y5)
	ACCUMULATE((R10), Y6, Y7)
	ACCUMULATE((R10)(R8*1), Y8, Y9)
	ACCUMULATE((R10)(R8*2), Y10, Y11)
	ADDQ $64, BX
	ADDQ R9, SI
	ADDQ R9, R10
	DECQ CX
	JNZ  next

	STORE(Y0, Y1)
	STORE(Y2, Y3)
	STORE(Y4, Y5)
	STORE(Y6, Y7)
	STORE(Y8, Y9)
	STORE(Y10, Y11)
	VZEROUPPER
	RET
