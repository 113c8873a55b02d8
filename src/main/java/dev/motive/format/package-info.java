/** Reading and writing world files. */
package dev.motive.format;
