//! File descriptors that a runtime gives as plain numbers, and their way to another process.

use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;

fn status_flags(number: RawFd) -> Option<i32> {
    // SAFETY: this only reads, and is refused for a number that is not open.
    Some(unsafe { libc::fcntl(number, libc::F_GETFL) }).filter(|&flags| flags >= 0)
}

pub fn is_open(number: RawFd) -> bool {
    status_flags(number).is_some()
}

pub fn open_ones() -> Vec<RawFd> {
    let entries = std::fs::read_dir("/proc/self/fd").into_iter().flatten().flatten();
    let mut numbers = Vec::from_iter(entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()));
    // The listing has its own descriptor in it.
    numbers.retain(|&number| is_open(number));
    numbers
}

pub fn duplicate(number: RawFd) -> io::Result<OwnedFd> {
    // SAFETY: this leaves `number` as it is, and is refused if that is not open.
    match unsafe { libc::fcntl(number, libc::F_DUPFD_CLOEXEC, 3) } {
        // SAFETY: the descriptor is new, so nothing else owns it.
        new @ 0.. => Ok(unsafe { OwnedFd::from_raw_fd(new) }),
        _ => Err(io::Error::last_os_error()),
    }
}

/// A process that is started from now on inherits none of the descriptors that are open, but for the standard three.
pub fn keep_from_children() {
    for number in open_ones().into_iter().filter(|&number| number > 2) {
        // SAFETY: the flag matters only to a program that replaces this one.
        unsafe { libc::fcntl(number, libc::F_SETFD, libc::FD_CLOEXEC) };
    }
}

/// A descriptor that a runtime may take over and close at any time. If it has not, dropping this does.
#[derive(Debug)]
pub struct Adopted {
    number: RawFd,
    /// It tells the descriptor from a later one that has the same number.
    twin: OwnedFd,
}

impl Adopted {
    /// Nothing else in hipspec may own the descriptor.
    pub fn new(number: RawFd) -> io::Result<Adopted> {
        Ok(Adopted { number, twin: duplicate(number)? })
    }

    /// Gives the number by which the runtime is to know it.
    pub fn of(twin: OwnedFd) -> io::Result<(Adopted, RawFd)> {
        let number = std::os::fd::IntoRawFd::into_raw_fd(duplicate(twin.as_raw_fd())?);
        Ok((Adopted { number, twin }, number))
    }

    /// A driver's descriptors may all be of one file. But only duplicates share their flags, whatever those are set to.
    fn is_still_open(&self) -> bool {
        let twin = self.twin.as_raw_fd();
        let toggled_alike = || {
            // SAFETY: the flag only moves writes to a file's end, and the second call takes the change back.
            status_flags(twin).map(|flags| unsafe { libc::fcntl(twin, libc::F_SETFL, flags ^ libc::O_APPEND) });
            status_flags(self.number) == status_flags(twin)
        };
        toggled_alike() & toggled_alike()
    }
}

impl Drop for Adopted {
    fn drop(&mut self) {
        if self.is_still_open() {
            // SAFETY: it is still the descriptor that the case was given, and the case is over.
            unsafe { libc::close(self.number) };
        }
    }
}

/// The control message that holds one descriptor.
#[repr(C)]
struct Rights {
    header: libc::cmsghdr,
    number: RawFd,
}

/// Sends or receives one byte with a descriptor, and gives the number that the message holds afterwards.
fn exchange(number: RawFd, transfer: impl Fn(&mut libc::msghdr) -> isize) -> io::Result<RawFd> {
    // SAFETY: both are C structs of integers and pointers, for which zeros are valid.
    let (mut rights, mut message): (Rights, libc::msghdr) = unsafe { std::mem::zeroed() };
    (rights.header.cmsg_level, rights.header.cmsg_type, rights.number) = (libc::SOL_SOCKET, libc::SCM_RIGHTS, number);
    rights.header.cmsg_len = (size_of::<libc::cmsghdr>() + size_of::<RawFd>()) as _;
    let mut byte = 0u8;
    let mut data = libc::iovec { iov_base: (&raw mut byte).cast(), iov_len: 1 };
    (message.msg_iov, message.msg_iovlen) = (&raw mut data, 1);
    (message.msg_control, message.msg_controllen) = ((&raw mut rights).cast(), size_of::<Rights>() as _);
    loop {
        match transfer(&mut message) {
            1 if rights.number >= 0 => return Ok(rights.number),
            0.. => return Err(io::Error::other("a descriptor did not arrive")),
            _ if io::Error::last_os_error().kind() == io::ErrorKind::Interrupted => {}
            _ => return Err(io::Error::last_os_error()),
        }
    }
}

pub fn send(socket: &UnixStream, descriptor: &OwnedFd) -> io::Result<()> {
    // SAFETY: all that the message points to lasts for the call.
    let transfer = |message: &mut _| unsafe { libc::sendmsg(socket.as_raw_fd(), message, libc::MSG_NOSIGNAL) };
    exchange(descriptor.as_raw_fd(), transfer).map(drop)
}

pub fn receive(socket: &UnixStream) -> io::Result<OwnedFd> {
    // SAFETY: all that the message points to lasts for the call, and has the room that the message says.
    let number = exchange(-1, |message| unsafe { libc::recvmsg(socket.as_raw_fd(), message, libc::MSG_CMSG_CLOEXEC) })?;
    // SAFETY: the system has just made the descriptor, so nothing else owns it.
    Ok(unsafe { OwnedFd::from_raw_fd(number) })
}

#[cfg(test)]
mod tests {
    use std::fs::File;
    use std::io::{Read, Write};

    use super::*;

    #[test]
    fn a_descriptor_crosses_a_socket_and_is_closed_with_its_adopter() {
        let ((here, there), (mut reader, writer)) = (UnixStream::pair().unwrap(), io::pipe().unwrap());
        send(&here, &writer.into()).unwrap();
        let (adopted, number) = Adopted::of(receive(&there).unwrap()).unwrap();
        File::from(duplicate(number).unwrap()).write_all(b"hello").unwrap();
        drop(adopted);
        // This returns only once every writer is closed.
        let mut text = String::new();
        reader.read_to_string(&mut text).unwrap();
        assert_eq!(text, "hello");
    }

    #[test]
    fn a_later_descriptor_of_the_same_file_is_left_alone() {
        let [first, later] = [(); 2].map(|()| File::open("/dev/null").unwrap());
        drop(Adopted { number: later.as_raw_fd(), twin: first.into() });
        assert!(later.metadata().is_ok());
    }
}
