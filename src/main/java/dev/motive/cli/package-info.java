/** The command line. */
package dev.motive.cli;
