/** Reading, overlaying, checking, compiling and firing DRL. Nothing else imports Drools. */
package dev.motive.rules;
