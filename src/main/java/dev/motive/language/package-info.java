/** The sentence grammar that world files and chat share. Its words are data, in corpus/language. */
package dev.motive.language;
