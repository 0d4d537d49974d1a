/* Where the tables lie, and how a byte of one is read. To place them yourself, define SHORTLEX_ROM and
 * SHORTLEX_READ(address) before including this file. */
#if defined(__AVR__) && defined(SHORTLEX_ROM) != defined(SHORTLEX_READ)
#error "On AVR, define both SHORTLEX_ROM and SHORTLEX_READ, or neither: flash and RAM are read differently."
#endif
#if defined(__AVR__) && OWN_LARGEST_TABLE > 32767
#error "This table is larger than the 32 KiB that avr-gcc allows an array."
#endif

#if defined(__AVR__) && !defined(SHORTLEX_ROM)
#include <avr/pgmspace.h>
#endif

#if defined(__AVR__) && !defined(SHORTLEX_ROM) && FLASHEND > 0xffff
/* A pointer reaches only the first 64 KiB of flash. The tables go among the code, which the linker puts
 * after all PROGMEM data, so that they push none of the program's own out of that reach. */
typedef uint_farptr_t own_address;
#define OWN_ROM __attribute__((section(".text.own_tables"), aligned(2)))
#define OWN_ADDRESS(table) (__extension__ pgm_get_far_address(table))
#define OWN_READ(address) pgm_read_byte_far(address)
#else
typedef const uint8_t *own_address;
#define OWN_ADDRESS(table) (table)

#if defined(SHORTLEX_ROM)
#define OWN_ROM SHORTLEX_ROM
#elif defined(__AVR__)
#define OWN_ROM PROGMEM
#else
#define OWN_ROM
#endif

#if defined(SHORTLEX_READ)
#define OWN_READ(address) SHORTLEX_READ((address))
#elif defined(__AVR__)
#define OWN_READ(address) pgm_read_byte(address)
#else
#define OWN_READ(address) (*(address))
#endif
#endif

#define OWN_AT(table, at) ((uint8_t)OWN_READ(OWN_ADDRESS(table) + (at)))
/* Most tables have a row for each move, level or coset, with a byte in it for each point. */
#define OWN_ROW(table, row) (OWN_ADDRESS(table) + (size_t)(row) * OWN_POINTS)
