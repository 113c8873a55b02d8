/** Puts what one character perceives into words, in its reader's language. The phrases are data. */
package dev.motive.language.prose;
