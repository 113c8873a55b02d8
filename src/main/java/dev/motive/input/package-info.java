/** Reading users' files, and saying what is wrong with them and where. */
package dev.motive.input;
