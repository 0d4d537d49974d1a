/* The quickest type that is sure to hold an index. An int may have only 16 bits. */
#if OWN_LARGEST_NUMBER <= 0xffff
typedef unsigned own_index;
#elif OWN_LARGEST_NUMBER <= 0xffffffff
typedef uint32_t own_index;
#else
typedef uint64_t own_index;
#endif
