/* The quickest type that is sure to hold an index. An int may have only 16 bits. A space whose rank passes
 * through larger numbers defines the largest before it includes this. */
#ifndef OWN_LARGEST_NUMBER
#define OWN_LARGEST_NUMBER OWN_SIZE
#endif
#if OWN_LARGEST_NUMBER <= 0xffff
typedef unsigned own_index;
#elif OWN_LARGEST_NUMBER <= 0xffffffff
typedef uint32_t own_index;
#else
typedef uint64_t own_index;
#endif
