//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// vector.go says in plain Go what these functions do.

// Go's assembler lacks these four. Each takes the numbers of three registers of eight
// 16-bit lanes, the destination last. SMLAL adds the products of the low four lanes
// to four of 32 bits, and SMLAL2 those of the high four.
#define SMAX(m, n, d) WORD $(0x4E606400 | (m)<<16 | (n)<<5 | (d))
#define SMIN(m, n, d) WORD $(0x4E606C00 | (m)<<16 | (n)<<5 | (d))
#define SMLAL(m, n, d) WORD $(0x0E608000 | (m)<<16 | (n)<<5 | (d))
#define SMLAL2(m, n, d) WORD $(0x4E608000 | (m)<<16 | (n)<<5 | (d))

// A row is 128 bytes, which is eight registers. One instruction loads half of it.
#define ROW_SHIFT 7
#define HALF_ROW 64

// CHANGE_HALF takes the next half of the row at R4 from four registers, and adds that at R5.
#define CHANGE_HALF(a, b, c, d) \
	VLD1.P HALF_ROW(R4), [V16.H8, V17.H8, V18.H8, V19.H8] \
	VLD1.P HALF_ROW(R5), [V20.H8, V21.H8, V22.H8, V23.H8] \
	VSUB   V16.H8, V20.H8, V20.H8                         \
	VSUB   V17.H8, V21.H8, V21.H8                         \
	VSUB   V18.H8, V22.H8, V22.H8                         \
	VSUB   V19.H8, V23.H8, V23.H8                         \
	VADD   V20.H8, a, a                                   \
	VADD   V21.H8, b, b                                   \
	VADD   V22.H8, c, c                                   \
	VADD   V23.H8, d, d

// V0 to V7 hold the sum. R1 points at a change, and R2 counts those that are left.
TEXT ·addRowsNEON(SB), NOSPLIT, $0-32
	MOVD   before+8(FP), R0
	MOVD   changed+16(FP), R1
	MOVD   rows+24(FP), R3
	MOVD   changes_count(R1), R2
	ADD    $changes_list, R1
	VLD1.P HALF_ROW(R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1   (R0), [V4.H8, V5.H8, V6.H8, V7.H8]
	CBZ    R2, done

next:
	MOVHU change_from(R1), R4
	MOVHU change_to(R1), R5
	ADD   R4<<ROW_SHIFT, R3, R4
	ADD   R5<<ROW_SHIFT, R3, R5
	CHANGE_HALF(V0.H8, V1.H8, V2.H8, V3.H8)
	CHANGE_HALF(V4.H8, V5.H8, V6.H8, V7.H8)
	ADD   $change__size, R1
	SUB   $1, R2
	CBNZ  R2, next

done:
	MOVD   after+0(FP), R0
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], HALF_ROW(R0)
	VST1   [V4.H8, V5.H8, V6.H8, V7.H8], (R0)
	RET

// ADD_LANES adds the 32 lanes at a pointer to V0 to V3.
#define ADD_LANES(pointer) \
	VLD1 (pointer), [V4.H8, V5.H8, V6.H8, V7.H8] \
	VADD V4.H8, V0.H8, V0.H8                     \
	VADD V5.H8, V1.H8, V1.H8                     \
	VADD V6.H8, V2.H8, V2.H8                     \
	VADD V7.H8, V3.H8, V3.H8

// CLAMP keeps a register between 0 (V16) and the ceiling (V17).
#define CLAMP(r) \
	SMAX(16, r, r) \
	SMIN(17, r, r)

// WEIGH_PAIR adds a pair of lanes, spread over V0 and V1, to eight units in two registers.
// VLD2 parts the weights of the first lane from those of the second.
#define WEIGH_PAIR(low, high) \
	VLD2.P 32(R3), [V2.H8, V3.H8] \
	SMLAL(0, 2, low)              \
	SMLAL2(0, 2, high)            \
	SMLAL(1, 3, low)              \
	SMLAL2(1, 3, high)

// V20 to V23 hold the units. R0 points at a pair of clamped lanes, and R3 at its weights.
TEXT ·hiddenLayerNEON(SB), NOSPLIT, $64-40
	MOVD own+8(FP), R0
	MOVD others+16(FP), R1
	MOVD bias+24(FP), R2
	MOVD pairs+32(FP), R3
	VLD1 (R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	ADD_LANES(R1)
	ADD_LANES(R2)

	VEOR V16.B16, V16.B16, V16.B16
	MOVD $const_LaneCeiling, R1
	VDUP R1, V17.H8
	CLAMP(0)
	CLAMP(1)
	CLAMP(2)
	CLAMP(3)
	MOVD $clamped-64(SP), R0
	VST1 [V0.H8, V1.H8, V2.H8, V3.H8], (R0)

	VEOR V20.B16, V20.B16, V20.B16
	VEOR V21.B16, V21.B16, V21.B16
	VEOR V22.B16, V22.B16, V22.B16
	VEOR V23.B16, V23.B16, V23.B16
	MOVD $(const_lanes/2), R2

pair:
	VLD2R.P 4(R0), [V0.H8, V1.H8]
	WEIGH_PAIR(20, 21)
	WEIGH_PAIR(22, 23)
	SUB     $1, R2
	CBNZ    R2, pair

	MOVD units+0(FP), R0
	VST1 [V20.S4, V21.S4, V22.S4, V23.S4], (R0)
	RET
