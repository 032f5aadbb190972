//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// vector.go says in plain Go what these functions do.

// A row is 128 bytes, which is four registers.
#define ROW_SHIFT 7

// The two weights of a pair of lanes, for all the hidden units, are two registers.
#define PAIR_BYTES 64

// Y0 to Y3 hold the sum. DX points at a change, and CX counts those that are left.
TEXT ·addRowsAVX2(SB), NOSPLIT, $0-32
	MOVQ    before+8(FP), SI
	MOVQ    changed+16(FP), DX
	MOVQ    rows+24(FP), R8
	MOVQ    changes_count(DX), CX
	ADDQ    $changes_list, DX
	VMOVDQU (SI), Y0
	VMOVDQU 32(SI), Y1
	VMOVDQU 64(SI), Y2
	VMOVDQU 96(SI), Y3
	TESTQ   CX, CX
	JZ      done

next:
	MOVWQZX change_from(DX), AX
	MOVWQZX change_to(DX), BX
	SHLQ    $ROW_SHIFT, AX
	SHLQ    $ROW_SHIFT, BX
	VPSUBW  (R8)(AX*1), Y0, Y0
	VPSUBW  32(R8)(AX*1), Y1, Y1
	VPSUBW  64(R8)(AX*1), Y2, Y2
	VPSUBW  96(R8)(AX*1), Y3, Y3
	VPADDW  (R8)(BX*1), Y0, Y0
	VPADDW  32(R8)(BX*1), Y1, Y1
	VPADDW  64(R8)(BX*1), Y2, Y2
	VPADDW  96(R8)(BX*1), Y3, Y3
	ADDQ    $change__size, DX
	DECQ    CX
	JNZ     next

done:
	MOVQ    after+0(FP), DI
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VMOVDQU Y2, 64(DI)
	VMOVDQU Y3, 96(DI)
	VZEROUPPER
	RET

// CLAMPED stores 16 lanes of the first layer, between 0 (Y4) and the ceiling (Y5), on the stack.
#define CLAMPED(offset) \
	VMOVDQU offset(AX), Y0     \
	VPADDW  offset(BX), Y0, Y0 \
	VPADDW  offset(CX), Y0, Y0 \
	VPMAXSW Y4, Y0, Y0         \
	VPMINSW Y5, Y0, Y0         \
	VMOVDQU Y0, offset(SP)

// Y2 and Y3 hold the units. DX counts the pairs of lanes, and SI points at a pair's weights.
TEXT ·hiddenLayerAVX2(SB), NOSPLIT, $64-40
	MOVQ         own+8(FP), AX
	MOVQ         others+16(FP), BX
	MOVQ         bias+24(FP), CX
	MOVQ         pairs+32(FP), SI
	MOVQ         $const_LaneCeiling, DX
	VMOVQ        DX, X5
	VPBROADCASTW X5, Y5
	VPXOR        Y4, Y4, Y4
	CLAMPED(0)
	CLAMPED(32)
	VPXOR        Y2, Y2, Y2
	VPXOR        Y3, Y3, Y3
	XORQ         DX, DX

pair:
	VPBROADCASTD (SP)(DX*4), Y0
	VPMADDWD     32(SI), Y0, Y1
	VPMADDWD     (SI), Y0, Y0
	VPADDD       Y0, Y2, Y2
	VPADDD       Y1, Y3, Y3
	ADDQ         $PAIR_BYTES, SI
	INCQ         DX
	CMPQ         DX, $(const_lanes/2)
	JNE          pair

	MOVQ    units+0(FP), DI
	VMOVDQU Y2, (DI)
	VMOVDQU Y3, 32(DI)
	VZEROUPPER
	RET
