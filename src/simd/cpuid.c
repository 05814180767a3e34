/* Asking an x86-64 processor what it has. __builtin_cpu_supports() does not link everywhere. */
#include "simd/kernels.h"

#ifdef MS_AVX2

typedef struct CpuidLeaf {
  uint32_t eax, ebx, ecx, edx;
} CpuidLeaf;

/* Not from cpuid.h, which clashes with windows.h. */
static CpuidLeaf read_cpuid(uint32_t number) {
  CpuidLeaf leaf;
  __asm__("cpuid"
          : "=a"(leaf.eax), "=b"(leaf.ebx), "=c"(leaf.ecx), "=d"(leaf.edx)
          : "a"(number), "c"(0));
  return leaf;
}

static bool has_all_bits(uint32_t bits, uint32_t wanted) {
  return (bits & wanted) == wanted;
}

static MsVectors ask_for_vectors(void) {
  const uint32_t popcnt = 1U << 23, xgetbv = 1U << 27, avx = 1U << 28;
  const uint32_t bmi = 1U << 3, avx2 = 1U << 5, bmi2 = 1U << 8;
  const uint32_t avx512f = 1U << 16, avx512dq = 1U << 17, avx512bw = 1U << 30, avx512vl = 1U << 31;
  const uint32_t vbmi = 1U << 1;
  const uint32_t avx_registers = 0x06, avx512_registers = 0xe6;
  if (read_cpuid(0).eax < 7 || !has_all_bits(read_cpuid(1).ecx, popcnt | xgetbv | avx))
    return MS_SSE2_VECTORS;
  uint32_t saved, high; /* the registers that the system saves when it switches threads */
  __asm__ volatile("xgetbv" : "=a"(saved), "=d"(high) : "c"(0));
  const CpuidLeaf leaf = read_cpuid(7);
  if (!has_all_bits(saved, avx_registers) || !has_all_bits(leaf.ebx, bmi | avx2 | bmi2))
    return MS_SSE2_VECTORS;
  /* Processors from before VBMI slow down when they use AVX-512. */
  const bool has_avx512 = has_all_bits(saved, avx512_registers) && leaf.ecx & vbmi &&
                          has_all_bits(leaf.ebx, avx512f | avx512dq | avx512bw | avx512vl);
  return has_avx512 ? MS_AVX512_VECTORS : MS_AVX2_VECTORS;
}

/* In a virtual machine, asking takes longer than a click. Racing threads store the same value. */
MS_PRIVATE MsVectors ms_x86_vectors(void) {
  static int known;
  int vectors = __atomic_load_n(&known, __ATOMIC_RELAXED);
  if (vectors == 0) {
    vectors = (int)ask_for_vectors();
    __atomic_store_n(&known, vectors, __ATOMIC_RELAXED);
  }
  return (MsVectors)vectors;
}

#endif
