/* Where the tables lie, and how a byte of one is read. To place them yourself, define SHORTLEX_ROM and
 * SHORTLEX_READ(address) before including this file. */
#if (defined(__AVR__) || defined(ESP8266)) && defined(SHORTLEX_ROM) != defined(SHORTLEX_READ)
#error "On this chip, define both SHORTLEX_ROM and SHORTLEX_READ, or neither: flash and RAM are read differently."
#endif
#if defined(__AVR__) && !OWN_FITS_AVR
#error "These tables are larger than any AVR's flash: export them with --external or --max-bytes."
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
#elif defined(ESP8266)
#define OWN_ROM __attribute__((section(".irom.text"), aligned(4)))
#else
#define OWN_ROM
#endif

#if defined(SHORTLEX_READ)
#define OWN_READ(address) SHORTLEX_READ((address))
#elif defined(__AVR__)
#define OWN_READ(address) pgm_read_byte(address)
#elif defined(ESP8266)
/* Its flash gives only whole, aligned words. Without `volatile`, the compiler may load just the byte. */
static inline uint8_t own_read_flash(own_address address) {
  const uintptr_t at = (uintptr_t)address;
  return (uint8_t)(*(const volatile uint32_t *)(at - at % 4) >> (at % 4 * 8));
}
#define OWN_READ(address) own_read_flash(address)
#else
#define OWN_READ(address) (*(address))
#endif
#endif

/* avr-gcc allows an array 32 KiB. There a longer table comes in parts, each of whole rows, and every table
 * has its length and a function that finds the place of a byte. */
#if defined(__AVR__) && OWN_HAS_PARTS
#define OWN_IS_SPLIT 1
#define OWN_PLACE(table, row, row_bytes) table##_place((uint32_t)(row) * (row_bytes))
#define OWN_LENGTH(table) table##_length
#else
#define OWN_IS_SPLIT 0
#define OWN_PLACE(table, row, row_bytes) (OWN_ADDRESS(table) + (size_t)(row) * (row_bytes))
#define OWN_LENGTH(table) sizeof table
#endif

#define OWN_AT(table, at) ((uint8_t)OWN_READ(OWN_PLACE(table, at, 1)))
/* Most tables have a row for each move, level or coset, with a byte in it for each point. */
#define OWN_ROW(table, row) OWN_PLACE(table, row, OWN_POINTS)
