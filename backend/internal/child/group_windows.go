package child

import (
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// attributes give the child a hidden console of its own.
func attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}

// group is a child and all that it starts, in a job that Windows kills when its last
// handle closes, and so when this process ends.
type group struct {
	pid int
	job windows.Handle // 0 if the child could not be put in one
}

func groupOf(pid int) group {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return group{pid: pid}
	}
	if err := confine(pid, job); err != nil {
		windows.CloseHandle(job)
		return group{pid: pid}
	}
	return group{pid: pid, job: job}
}

func confine(pid int, job windows.Handle) error {
	limits := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION)
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	if _, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(limits)), uint32(unsafe.Sizeof(*limits))); err != nil {
		return err
	}
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(pid))
	if err != nil {
		return err
	}
	defer windows.CloseHandle(process)
	return windows.AssignProcessToJobObject(job, process)
}

func (g group) interrupt() { sendCtrlC(g.pid) }
func (g group) kill()      { _ = windows.TerminateJobObject(g.job, 1) } // Stop also kills the child itself
func (g group) release()   { windows.CloseHandle(g.job) }
