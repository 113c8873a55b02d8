/**
 * Reads a player's commands: a scan gives each word its part of speech, the nouns are bound to what is in view, and the
 * verb's templates are tried in turn. The words are data, in corpus/language/commands.txt.
 */
package dev.motive.language.commands;
